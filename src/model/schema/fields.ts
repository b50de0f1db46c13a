import { z } from 'zod';

/** YAML reads `42` and `1024` as numbers where the author means text. */
export const text = z.union([z.string(), z.number()]).transform(String).pipe(z.string().trim().min(1));

/** One value or a list of them, always given back as a list. */
export const texts = z.union([z.array(text), text.transform((one) => [one])]);
