import { lazy, Suspense, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Announcements } from '../ui/Announcements.tsx';
import { Breakdown, DeadEnd } from './frame/DeadEnd.tsx';
import { Toast } from './frame/Toast.tsx';
import { Home } from './home/Home.tsx';
import { TurnAlerts } from './me/TurnAlerts.tsx';
import { unlessUpdating } from './offline/server-build.ts';

const TablePage = lazy(() => import('./table/TablePage.tsx'));
const TvPage = lazy(() => import('./tv/TvPage.tsx'));
const CodePage = lazy(() => import('./tv/CodePage.tsx'));
const MyGamesPage = lazy(() => import('./me/MyGamesPage.tsx'));
const LinkPage = lazy(() => import('./me/LinkPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
const LessonPage = lazy(() => import('./learn/LessonPage.tsx'));
const WorkshopPage = lazy(() => import('./workshop/WorkshopPage.tsx').catch(workshopOffline));
const SandboxPage = lazy(() => import('./sandbox/SandboxPage.tsx').catch(workshopOffline));

/** The workshop is no part of the kept app, so with no server it may be missing. */
async function workshopOffline(): Promise<{ default: () => ReactNode }> {
  await unlessUpdating();
  return { default: () => <DeadEnd code="workshop-offline" /> };
}

export function App(): ReactNode {
  return (
    <Breakdown>
      <Suspense>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
          <Route path="/tv/:id">{({ id }) => <TvPage key={id} id={id} />}</Route>
          <Route path="/tv">
            <CodePage device="tv" />
          </Route>
          <Route path="/join">
            <CodePage device="phone" />
          </Route>
          <Route path="/learn/:id">{({ id }) => <LessonPage key={id} id={id} />}</Route>
          <Route path="/replay/:id?">{({ id }) => <ReplayPage page="replay" id={id} />}</Route>
          <Route path="/review/:id?">{({ id }) => <ReplayPage page="review" id={id} />}</Route>
          <Route path="/workshop/:id?">{({ id }) => <WorkshopPage id={id} />}</Route>
          <Route path="/workshop/:id/sandbox">{({ id }) => <SandboxPage key={id} id={id} />}</Route>
          <Route path="/me" component={MyGamesPage} />
          <Route path="/link" component={LinkPage} />
          <Route>
            <DeadEnd code="no-such-page" />
          </Route>
        </Switch>
      </Suspense>
      <Toast />
      <TurnAlerts />
      <Announcements />
    </Breakdown>
  );
}
