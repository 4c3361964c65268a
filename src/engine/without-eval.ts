import { z } from 'zod';

// Zod tries `eval` as it builds a schema, and the content security policy would report that.
z.config({ jitless: true });
