export default {
  oneDevice: 'Én enhet',
  place: {
    title: 'Spill mot roboter eller på én enhet',
    device: 'På enheten',
    server: 'På serveren',
    hints: {
      device: 'Nye spill trenger ikke nett, og blir i denne nettleseren.',
      server: 'Nye spill trenger nett, og kan tas med til en TV eller en annen enhet.',
    },
  },
  app: {
    install: 'Installer Parlour',
    byMenu: 'Vil du installere, se etter «Installer» eller «Legg til på Hjem-skjerm» i menyen.',
    saving: { title: 'Pakker spillene …', about: 'Snart virker Parlour uten nett.' },
    ready: { title: 'Klar til spill uten nett', about: 'Alle spillene ligger på denne enheten.' },
    failed: {
      title: 'Ikke klar til spill uten nett',
      about: 'Nettleseren fikk ikke lagret appen. Last inn på nytt for å prøve igjen.',
    },
    insecure: {
      title: 'Installering krever HTTPS eller localhost',
      about: 'På denne adressen kan ikke Parlour lagres til bruk uten nett. Alt annet virker.',
    },
  },
  problems: {
    'workshop-offline': 'Verkstedet trenger serveren. Koble til og prøv igjen.',
    'friends-need-network':
      'For å invitere venner trengs serveren, og den svarer ikke. Sjekk tilkoblingen, eller spill på én enhet.',
    'no-such-table-here': 'Dette spillet ligger i nettleseren der det ble startet. Åpne det der.',
    'weights-missing':
      'Denne roboten trenger nett første gang. Normal spiller for den til nettet er tilbake.',
    'coach-missing': 'Veilederen trenger nett første gang. Deretter virker den også uten nett.',
    'bad-name': 'Det navnet kan ikke brukes. Prøv et annet.',
    'storage-full': 'Enheten har ikke plass til å lagre spillet. Frigjør plass og prøv igjen.',
    'storage-blocked':
      'Nettleseren lar ikke Parlour lagre spill. Tillat nettstedsdata for denne adressen og prøv igjen.',
    'storage-newer':
      'En nyere Parlour har lagret disse spillene. Lukk de andre fanene og last inn på nytt.',
  },
};
