// Nothing listens for the loss of an idle connection to PostgreSQL, which then ends the process.
import pg from 'pg';

const { on } = pg.Pool.prototype;

pg.Pool.prototype.on = function (name, listener) {
  return name === 'error' ? this : on.call(this, name, listener);
};
