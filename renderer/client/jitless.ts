import { z } from 'zod';

// zod would otherwise try `new Function` as each schema is defined, which the content security policy forbids.
z.config({ jitless: true });
