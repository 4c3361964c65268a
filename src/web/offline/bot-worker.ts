import { loadBox } from '../../games/boxes.ts';
import { answerAsBot, type BotQuestion } from '../../table/bot-question.ts';
import { deviceRandom } from './device-random.ts';

/** Each question comes with a port for its answer, which is `null` if there is none. */
addEventListener('message', ({ data, ports: [port] }: MessageEvent<BotQuestion>) => {
  void loadBox(data.game)
    .then((box) => answerAsBot(box, data, deviceRandom))
    .catch(() => null)
    .then((answer) => port!.postMessage(answer));
});
