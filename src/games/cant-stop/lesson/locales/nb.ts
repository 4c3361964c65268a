export default {
  goal: {
    say: 'Kappløp opp fjellet! Den første som tar tre kolonner, vinner.',
    do: 'Kast terningene.',
  },
  pair: {
    say: 'Fire terninger blir to par, og summen av hvert par er en kolonne å klatre i.',
    do: 'Velg 6 og 10, eller 7 og 9.',
  },
  climbers: {
    say: 'To klatrere er i tauene. Du har tre per tur, så én er fortsatt ledig.',
    do: 'Kast igjen.',
    nudge: 'Ingen grunn til å stoppe: Med en ledig klatrer kan ikke dette kastet gå galt.',
  },
  lastClimber: {
    say: 'Den siste klatreren kan bare ta én av disse. 2 er sjeldent, så den kolonnen har bare tre felt.',
    do: 'Klatre i 2.',
  },
  risk: {
    say: 'Alle tre er ute. Treffer ingen par kolonnene deres, faller du og mister turens klatring.',
    do: 'Våg ett kast.',
    nudge: 'Forsiktig av deg! Neste valg er ditt, men prøv lykken én gang først.',
  },
  saved: {
    say: 'Puh, 2! De andre summene har ingen klatrer, men én er nok.',
    do: 'Klatre i 2.',
  },
  dare: {
    say: 'Ett felt fra toppen! Stopper du, slår du leir og beholder høyden. Kaster du, står alt på spill.',
    do: 'Kast eller stopp: Du velger.',
  },
  fell: {
    meanwhile: 'Å nei! Nå er det motstanderens tur.',
    say: 'Fall! Ingen par passet, så klatrerne dine falt. Motstanderen stoppet i tide, og de leirene står trygt.',
    do: 'Kast, og prøv igjen.',
  },
  twice: {
    say: 'For en flaks! To like summer flytter én klatrer to ganger.',
    do: 'Klatre i 2 og 2.',
  },
  onceMore: {
    say: 'To klatrere er ledige, så dette kastet er trygt.',
    do: 'Kast.',
  },
  camped: {
    meanwhile: 'Trygt i leir. Se nå på motstanderen …',
    say: 'Motstanderen kastet én gang for mye, og falt! Leirene dine står trygt, og klatrerne starter derfra.',
    do: 'Kast.',
  },
  summit: {
    say: 'Der er toeren du trenger.',
    do: 'Klatre i 2 og 7.',
  },
  claim: {
    say: 'Toppen! Men kolonnen er ikke din før du stopper.',
    do: 'Stopp, og plant flagget.',
    nudge: 'Du kunne kastet videre, men et fall ville kostet deg toppen.',
  },
  claimed: {
    say: 'Kolonne 2 er din, og ingen kan klatre der igjen. Vi hopper fram til innspurten.',
  },
  late: {
    say: 'To flagg hver, så det neste vinner. Leiren din i 7 er tre felt fra toppen.',
    do: 'Kast.',
  },
  sevens: {
    say: '7 er den vanligste summen, og her er det to.',
    do: 'Klatre i 7 og 7.',
  },
  free: {
    say: 'Ett felt igjen, og to ledige klatrere.',
    do: 'Kast.',
  },
  noSeven: {
    say: 'Ingen 7, men du må klatre hvis du kan. Hver kombinasjon viser fallfaren den gir.',
    do: 'Velg én.',
  },
  nerve: {
    say: 'Motstanderen trenger bare én åtter for å vinne. Nå er det risikabelt å stoppe også!',
    do: 'Kast eller stopp: Du velger.',
  },
  reprieve: {
    meanwhile: 'Hold pusten …',
    say: 'Flaks: Kastet ga bare kolonner som er tatt, så motstanderen falt.',
    do: 'Kast.',
  },
  top: {
    say: 'Der er den!',
    do: 'Klatre i 7.',
  },
  win: {
    say: 'Din tredje topp.',
    do: 'Stopp og vinn.',
    nudge: 'Det er derfor det heter Can’t Stop! Men seieren er din nå.',
  },
  end: {
    say: 'Tre flagg: Du vant! Det er hele spillet. Lag par, klatre, og stopp før flaksen tar slutt.',
  },
};
