import { fastifyCookie } from '@fastify/cookie';
import { fastifyHelmet } from '@fastify/helmet';
import { fastifyRateLimit } from '@fastify/rate-limit';
import { errorCodes, fastify, type FastifyReply, type FastifyRequest } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import { explain, refuseConnection, StatusError } from './errors.ts';
import { addPrintRoute } from './print/route.ts';
import { addRoomCodes } from './room-codes/routes.ts';
import { addAttendanceRoutes } from './routes/attendance.ts';
import type { App, Context } from './routes/context.ts';
import { addGuestRoutes } from './routes/guests.ts';
import { addHintRoute } from './routes/hint.ts';
import { addLobbyRoutes } from './routes/lobby.ts';
import { addOpenApi } from './routes/open-api.ts';
import { addPages } from './routes/pages.ts';
import { addPlayRoutes } from './routes/play.ts';
import { addSiteRoutes } from './routes/site.ts';
import { parseInput } from './schemas.ts';
import { addSockets } from './sockets.ts';
import { addTalk } from './talk/routes.ts';
import { addTurns } from './turns/routes.ts';

// Helmet's defaults assume HTTPS. Over plain HTTP some blank the page, and others only warn.
const SECURITY_HEADERS = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
    },
  },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
} as const;

export async function buildApp(context: Context): Promise<App> {
  const refuse = (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    if (error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE) {
      const problem = `This request's body may be at most ${request.routeOptions.bodyLimit} bytes.`;
      error = new StatusError(413, 'too-large', problem);
    }
    const { status, refusal } = explain(error, context.report);
    if (error instanceof StatusError && error.retryAfter !== undefined) {
      reply.header('Retry-After', Math.ceil(error.retryAfter));
    }
    void reply.code(status).send(refusal);
  };

  const app: App = fastify({
    bodyLimit: context.limits['body-bytes'],
    requestTimeout: 30_000,
    forceCloseConnections: true,
    frameworkErrors: refuse,
    clientErrorHandler: refuseConnection,
  }).withTypeProvider();
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler(refuse);
  app.setSerializerCompiler(serializerCompiler);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      return { value: parseInput(schema, input) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  app.addHook('onRequest', async ({ url }, reply) => {
    if (url.startsWith('/api/')) reply.header('Cache-Control', 'no-store');
  });

  await app.register(fastifyHelmet, SECURITY_HEADERS);
  await app.register(fastifyCookie);
  await app.register(fastifyRateLimit, {
    global: false,
    max: context.limits['writes-a-minute'],
    errorResponseBuilder: (_request, { max, after }) =>
      new InputError('too-fast', `At most ${max} such requests a minute. Try again in ${after}.`),
  });
  await addOpenApi(app);

  addSiteRoutes(app, context);
  addGuestRoutes(app, context);
  addLobbyRoutes(app, context);
  addPlayRoutes(app, context);
  addHintRoute(app, context);
  addAttendanceRoutes(app, context);
  addPrintRoute(app, context);
  addRoomCodes(app, context);
  const io = addSockets(app, context);
  addTalk(app, context, io);
  addTurns(app, context, io);
  await addPages(app);
  return app;
}
