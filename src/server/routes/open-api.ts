import { fastifySwagger } from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { COOKIE } from '../identity.ts';
import type { App } from './context.ts';

/** A later release may add fields to an answer, so its schema must not forbid them. */
const allowingMoreFields = (schema: unknown): unknown =>
  JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === 'additionalProperties' && value === false ? undefined : value,
  );

/** Describes the routes that are added after it, from their own schemas. */
export async function addOpenApi(app: App): Promise<void> {
  await app.register(fastifySwagger, {
    transform(route) {
      const { schema, url } = jsonSchemaTransform(route);
      if (schema?.response) schema.response = allowingMoreFields(schema.response);
      return { schema, url };
    },
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Parlour', version: '1' },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer' },
          cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
        },
      },
    },
  });
  app.get('/api/openapi.json', { schema: { hide: true }, handler: () => app.swagger() });
}
