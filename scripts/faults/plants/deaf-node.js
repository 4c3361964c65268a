// A node hears nothing of what the others store.
import pg from 'pg';

const { emit } = pg.Client.prototype;

pg.Client.prototype.emit = function (name, ...details) {
  return name !== 'notification' && emit.call(this, name, ...details);
};
