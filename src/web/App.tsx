import { lazy, Suspense, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Breakdown, DeadEnd } from './frame/DeadEnd.tsx';
import { Toast } from './frame/Toast.tsx';
import { Home } from './home/Home.tsx';

const TablePage = lazy(() => import('./table/TablePage.tsx'));

export function App(): ReactNode {
  return (
    <Breakdown>
      <Suspense>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
          <Route>
            <DeadEnd code="no-such-page" />
          </Route>
        </Switch>
      </Suspense>
      <Toast />
    </Breakdown>
  );
}
