import i18next from 'i18next';
import { expect, test } from 'vitest';
import words from '../../src/web/company/locales/en.ts';
import { isUrgent, timedSeats, timeText } from '../../src/web/company/time.ts';

const t = await i18next
  .createInstance()
  .init({ lng: 'en', resources: { en: { translation: words } } });
const HOUR = 3_600_000;

test.each([
  [0, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [HOUR, '60:00'],
  [HOUR + 1, '1h 1m'],
  [24 * HOUR - 60_000, '23h 59m'],
  [24 * HOUR - 1, '1d'],
  [71 * HOUR, '2d 23h'],
  [72 * HOUR - 1, '3d'],
])('%i ms reads %s', (ms, text) => {
  expect(timeText(t, ms)).toBe(text);
});

test.each([
  [{ seconds: 60 }, 10_000],
  [{ seconds: 8 }, 4000],
  [{ days: 3 }, HOUR],
])('a clock of %j is urgent from %i ms', (clock, ms) => {
  expect([isUrgent(clock, ms + 1), isUrgent(clock, ms)]).toEqual([false, true]);
});

test('my clock comes first, then the shortest, and none that a bot stands in for', () => {
  const seats = [{}, {}, { you: true }, { absence: 'left' }, { bot: true }].map((seat) => ({
    you: false,
    ...seat,
  }));
  const msLeft = { 1: 20, 2: 10, 3: 30, 4: 5 };
  expect(timedSeats({ seats, msLeft, waitingFor: [1, 2, 3, 4, 5] })).toEqual([3, 2, 1]);
});
