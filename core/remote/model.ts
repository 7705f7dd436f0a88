import { z } from 'zod';

export const deviceRoleSchema = z.enum(['agent', 'person']);
export type DeviceRole = z.infer<typeof deviceRoleSchema>;

/** A name that a stranger may have chosen, kept to one short line. */
export const deviceNameSchema = z
  .string()
  .transform((name) => name.replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ').trim())
  .pipe(z.string().min(1, 'is empty').max(60, 'is over the limit of 60 characters'));

/** Another machine that signs its requests. */
export const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: deviceRoleSchema,
  pairedAt: z.number(),
  seenAt: z.number().optional(),
});
export type Device = z.infer<typeof deviceSchema>;

export type BrowserRole = 'person' | 'viewer';

/** A machine or a browser that can reach the docket. */
export interface Visitor extends Pick<Device, 'id' | 'name' | 'seenAt'> {
  kind: 'machine' | 'browser';
  role: DeviceRole | BrowserRole;
  address?: string;
}

export const KNOCK_PATH = '/remote/knock';
export const OUTCOME_PATH = '/remote/outcome';
/** In the QR code's link, it has the page knock at once. */
export const JOIN_FRAGMENT = '#join';
export const joinLink = (url: string): string => `${url}/${JOIN_FRAGMENT}`;

/** What a browser gets for its knock: the code to show, and the secret by which it asks for the outcome. */
export interface Ticket {
  code: string;
  ticket: string;
}

/** A browser that waits for the person to let it in. */
export interface Knock {
  /** Shown on both screens, for the person to match. */
  code: string;
  name: string;
  address: string;
  expiresAt: number;
}

export type KnockOutcome =
  { state: 'waiting' } | { state: 'denied' | 'expired' } | { state: 'approved'; token: string };

export interface LanStatus {
  /** Absent while it does not listen. */
  port?: number;
  /** Where to reach it, the likeliest first. */
  urls: string[];
  /** Why it does not listen, though it is turned on. */
  problem?: string;
}
