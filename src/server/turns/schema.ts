import type { Language } from '../../engine/language.ts';

export interface DeviceTables {
  /** The tokens that a guest has besides their first. */
  linked_tokens: { token_hash: string; guest_id: string; created_at: number };
  /** A guest has at most one link to another device at a time. */
  device_links: { guest_id: string; key_hash: string; expires_at: number };
  /** One row: the VAPID keys, by which push services know this server. */
  push_keys: { id: number; public_key: string; private_key: string };
  push_subscriptions: {
    endpoint: string;
    guest_id: string;
    p256dh: string;
    auth: string;
    language: Language;
    renewed_at: number;
  };
}
