import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { InputError } from '../engine/input-error.ts';
import type { Guest } from '../table/entries.ts';
import type { Origins } from './guards/origins.ts';
import type { Guests } from './store/guests.ts';

export const COOKIE = 'parlour';

// The longest that browsers keep a cookie.
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Tells who sent a request or opened a socket, once the guards have checked its origin. */
export class Identity {
  private readonly guests: Guests;
  private readonly origins: Origins;

  constructor(guests: Guests, origins: Origins) {
    this.guests = guests;
    this.origins = origins;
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
    return token ? this.guests.find(token) : undefined;
  }

  async require(headers: IncomingHttpHeaders): Promise<Guest> {
    return signedIn(await this.guestOf(headers));
  }

  setCookie(reply: FastifyReply, token: string): void {
    reply.setCookie(COOKIE, token, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      maxAge: COOKIE_SECONDS,
      // Over plain HTTP a browser would drop a secure cookie.
      secure: this.origins.isSecure(reply.request.raw),
    });
  }
}

export function signedIn(guest: Guest | undefined): Guest {
  if (guest) return guest;
  throw new InputError(
    'no-token',
    'Send "Authorization: Bearer TOKEN". POST /api/guests gives one.',
  );
}
