import { z } from 'zod';

/**
 * Text, as a key in assets/locales and the values it needs. A value's name says how it is shown: one that ends in
 * `Cents` as money, `Grams` or `Pounds` as weight, `Celsius` as temperature, `Day` as a game date and `Minute` as a
 * time of day.
 */
export interface Message {
  key: string;
  values?: Record<string, string | number | Message>;
}

export const message = (key: string, values?: Message['values']): Message => (values ? { key, values } : { key });

/** For a message that is kept in a save. */
export const messageSchema: z.ZodType<Message> = z.object({
  key: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.lazy(() => messageSchema)])).optional(),
});
