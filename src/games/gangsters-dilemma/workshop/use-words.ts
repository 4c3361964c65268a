import { useBenchWords, type Words } from '../../../ui/workshop/bench.ts';

export const useWords = (): Words => useBenchWords('gangsters-dilemma');
