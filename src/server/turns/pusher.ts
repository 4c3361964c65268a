import type { TurnNotice } from '../../table/turn-notice.ts';
import type { Context } from '../routes/context.ts';
import type { Notices } from './notices.ts';
import { isPushEndpoint } from './push-hosts.ts';
import type { PushStore, Subscription } from './push-store.ts';

const TIMEOUT_MS = 10_000;
/** How long a push service keeps a notice for a device that is switched off. */
const KEEP_SECONDS = 24 * 60 * 60;
const GONE = [404, 410];

/** Push services want to know whom to contact, and accept only HTTPS or mail. */
const NO_CONTACT = 'mailto:parlour@example.org';

/** Sends notices to a guest's browsers by Web Push, so that they need not be open. */
export class Pusher {
  private readonly store: PushStore;
  private readonly report: Context['report'];
  private readonly contact: string;
  private readonly sending = new Set<AbortController>();
  private isStopped = false;

  constructor(store: PushStore, { publicUrl, report }: Context) {
    this.store = store;
    this.report = report;
    this.contact = publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT;
  }

  async push(guest: string, notices: Notices): Promise<void> {
    const pushTo = async (subscription: Subscription): Promise<void> => {
      const { endpoint, language } = subscription;
      const isAlive =
        isPushEndpoint(endpoint) && (await this.send(subscription, notices[language]));
      if (!isAlive) await this.store.unsubscribe(guest, endpoint);
    };
    const subscriptions = await this.store.subscriptionsOf(guest);
    await Promise.all(
      subscriptions.map((each) =>
        pushTo(each).catch((error: unknown) => this.isStopped || this.report(error)),
      ),
    );
  }

  stop(): void {
    this.isStopped = true;
    for (const request of this.sending) request.abort();
  }

  /** Returns whether the subscription still exists. */
  private async send(subscription: Subscription, notice: TurnNotice): Promise<boolean> {
    // Loaded late, as most servers never push.
    const { generateRequestDetails } = await import('web-push');
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(notice), {
      vapidDetails: { subject: this.contact, ...(await this.store.keys()) },
      TTL: KEEP_SECONDS,
      urgency: 'high',
    });
    if (this.isStopped) return true;

    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
    this.sending.add(request);
    try {
      const response = await fetch(subscription.endpoint, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
        redirect: 'manual',
        signal: request.signal,
      });
      await response.body?.cancel();
      if (response.ok || GONE.includes(response.status)) return response.ok;
      // The rest of an endpoint is a secret, so it stays out of the log.
      const { hostname } = new URL(subscription.endpoint);
      throw new Error(`The push service at ${hostname} answered ${response.status}.`);
    } finally {
      clearTimeout(timer);
      this.sending.delete(request);
    }
  }
}
