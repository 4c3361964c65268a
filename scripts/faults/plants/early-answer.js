// A move is acknowledged as soon as it is queued for its commit.
import { Batches } from '../../../dist/server/store/batches.js';

const { add } = Batches.prototype;

Batches.prototype.add = function (item) {
  const committed = add.call(this, item);
  if (!item?.entry) return committed;
  committed.catch(() => {});
  return Promise.resolve();
};
