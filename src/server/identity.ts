import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { InputError } from '../engine/input-error.ts';
import type { Guest } from '../table/entries.ts';
import type { Guests } from './store/guests.ts';

export const COOKIE = 'parlour';

// The longest that browsers keep a cookie.
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Tells who sent a request or opened a socket. */
export class Identity {
  private readonly guests: Guests;
  private readonly publicUrl: string | undefined;

  constructor(guests: Guests, publicUrl: string | undefined) {
    this.guests = guests;
    this.publicUrl = publicUrl;
  }

  /** A wrong token is refused. A stale cookie is just a visitor, who can become a new guest. */
  async guestOf(headers: IncomingHttpHeaders): Promise<Guest | undefined> {
    if (headers.authorization && !/^basic /i.test(headers.authorization)) {
      const token = /^bearer +(\S+)$/i.exec(headers.authorization)?.[1];
      const guest = token === undefined ? undefined : await this.guests.find(token);
      if (guest) return guest;
      throw new InputError('bad-token', 'That token is not known. Send "Bearer TOKEN".');
    }

    const token = fastifyCookie.parse(headers.cookie ?? '')[COOKIE];
    if (!token) return undefined;
    this.checkOrigin(headers);
    return this.guests.find(token);
  }

  async require(headers: IncomingHttpHeaders): Promise<Guest> {
    return signedIn(await this.guestOf(headers));
  }

  /** A browser sends the cookie for any page of the same site, such as one on another port. */
  private checkOrigin({ origin, host }: IncomingHttpHeaders): void {
    if (origin === undefined || origin === this.publicUrl) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    throw new InputError(
      'wrong-origin',
      'This request came from another site. Behind a proxy, set --public-url.',
    );
  }
}

export function signedIn(guest: Guest | undefined): Guest {
  if (guest) return guest;
  throw new InputError(
    'no-token',
    'Send "Authorization: Bearer TOKEN". POST /api/guests gives one.',
  );
}

export function setGuestCookie(reply: FastifyReply, token: string): void {
  const { origin, 'x-forwarded-proto': protocol } = reply.request.headers;
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    maxAge: COOKIE_SECONDS,
    // Over plain HTTP a browser would drop a secure cookie.
    secure: origin?.startsWith('https:') ?? protocol === 'https',
  });
}
