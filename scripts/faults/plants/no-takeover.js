// No node takes over the bots and clocks of one that has died.
import { TableCache } from '../../../dist/table/table-cache.js';

TableCache.prototype.wakeDue = async () => {};
