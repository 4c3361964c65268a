import type { HTTPMethods } from 'fastify';
import type { z } from 'zod';
import type { Guest } from '../../table/entries.ts';
import type { RateName } from '../guards/rates.ts';
import { emptyAnswer, seatParams, tableParams } from '../schemas.ts';
import { answers, NEEDS_GUEST, type App, type Context } from './context.ts';

interface TableRequest<Body> {
  /** Such as `POST /join`. The path follows `/api/tables/:id`, and may name a `:seat`. */
  readonly route: `${HTTPMethods} ${string}`;
  readonly summary: string;
  readonly body?: z.ZodType<Body>;
  readonly bodyLimit?: number;
  readonly rates?: readonly RateName[];
  readonly answer?: z.ZodType;
  act(id: string, guest: Guest, given: { body: Body; seat: number }): Promise<object | void>;
}

/** Gives a function that adds a route by which a guest changes a table. */
export const tableRequests =
  (app: App, { identity }: Context) =>
  <Body>(request: TableRequest<Body>): void => {
    const { route, summary, body, bodyLimit, rates, answer = emptyAnswer } = request;
    const [method, path] = route.split(' ') as [HTTPMethods, string];
    app.route({
      method,
      url: `/api/tables/:id${path}`,
      config: { rates },
      bodyLimit,
      schema: {
        summary,
        security: NEEDS_GUEST,
        params: path.includes(':seat') ? seatParams : tableParams,
        ...(body && { body }),
        response: answers(answer),
      },
      async handler(incoming) {
        const { id, seat } = incoming.params as z.infer<typeof seatParams>;
        const guest = await identity.require(incoming.headers);
        return (await request.act(id, guest, { body: incoming.body as Body, seat })) ?? {};
      },
    });
  };
