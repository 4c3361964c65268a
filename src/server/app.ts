import { fastifyCookie } from '@fastify/cookie';
import { fastifyHelmet } from '@fastify/helmet';
import { errorCodes, fastify, type FastifyReply, type FastifyRequest } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { explain, refuseConnection, StatusError } from './errors.ts';
import { guardRequests } from './guards/requests.ts';
import { addHealthRoute } from './monitor/health.ts';
import { addMetricsRoute } from './monitor/metrics-route.ts';
import type { Gauges } from './monitor/metrics.ts';
import { logRequests } from './monitor/request-log.ts';
import { startPrinter } from './print/printer.ts';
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

const REQUEST_MS = 30_000;

// Helmet's defaults assume HTTPS. Over plain HTTP some blank the page, and others only warn.
const SECURITY_HEADERS = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      imgSrc: ["'self'"],
      fontSrc: ["'self'"],
      connectSrc: ["'self'"],
      workerSrc: ["'self'"],
      manifestSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  xFrameOptions: { action: 'deny' },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
} as const;

export async function buildApp(context: Context, botQueues: Gauges['queues']): Promise<App> {
  const { door, limits, tables } = context;
  const refuse = (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    if (error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE) {
      const problem = `This request's body may be at most ${request.routeOptions.bodyLimit} bytes.`;
      error = new StatusError(413, 'too-large', problem);
    }
    const { status, refusal, retryAfter } = explain(error, context);
    if (retryAfter !== undefined) reply.header('Retry-After', Math.ceil(retryAfter));
    void reply.code(status).send(refusal);
  };

  const app: App = fastify({
    bodyLimit: limits['body-bytes'],
    requestTimeout: REQUEST_MS,
    // A reader that has stopped reading is let go, but not one that waits for its PDF.
    connectionTimeout: REQUEST_MS + limits['work-seconds'] * 1000,
    return503OnClosing: false,
    forceCloseConnections: true,
    frameworkErrors: refuse,
    clientErrorHandler: refuseConnection,
  }).withTypeProvider();
  app.setErrorHandler(refuse);
  app.setSerializerCompiler(serializerCompiler);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    try {
      return { value: parseInput(schema, input) };
    } catch (error) {
      return { error: error as Error };
    }
  });

  await app.register(fastifyHelmet, SECURITY_HEADERS);
  await app.register(fastifyCookie);
  guardRequests(app, context);
  logRequests(app, context);
  await addOpenApi(app);

  const printer = startPrinter(limits);
  app.addHook('onClose', () => printer.close());

  addHealthRoute(app, context);
  addMetricsRoute(app, context, {
    tables: () => tables.cache.size,
    sockets: () => door.size,
    queues: () => ({ ...botQueues(), prints: printer.size }),
  });
  addSiteRoutes(app, context);
  addGuestRoutes(app, context);
  addLobbyRoutes(app, context);
  addPlayRoutes(app, context);
  addHintRoute(app, context);
  addAttendanceRoutes(app, context);
  addPrintRoute(app, context, printer);
  addRoomCodes(app, context);
  const io = addSockets(app, context);
  addTalk(app, context, io);
  addTurns(app, context, io);
  await addPages(app);
  return app;
}
