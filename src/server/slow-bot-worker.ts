// For experts and the coach. A quick bot is done in a millisecond, and need not give way.
import { giveWay } from './give-way.ts';

export { default } from './bot-worker.ts';

giveWay();
