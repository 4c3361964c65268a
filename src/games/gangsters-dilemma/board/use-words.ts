import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

export const useWords = (): TFunction => useTranslation('gangsters-dilemma').t;
