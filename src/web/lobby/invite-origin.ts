export interface Addresses {
  readonly public: string | null;
  readonly network: string | null;
}

const THIS_COMPUTER_ONLY = /^(localhost\.?|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address for an invite. One that has reached this browser from outside will do for others. */
export function inviteOrigin(addresses: Addresses, page: URL | Location): string | null {
  return (
    addresses.public ?? (THIS_COMPUTER_ONLY.test(page.hostname) ? addresses.network : page.origin)
  );
}
