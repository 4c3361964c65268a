export default {
  goal: {
    say: 'Du er {{you}}, på lag med {{mate}}. Den første brikken som når 100, vinner for hele laget.',
    do: 'Kast terningen.',
    nudge: 'Kortene kommer straks. Kom deg av gårde først.',
  },
  squares: {
    meanwhile: 'Alle kaster og flytter etter tur. Se hva feltene gjør.',
    say: 'På ? trekker du et kort, og på en pil sklir du. Et kort kan dytte {{mate}} dit!',
    do: 'Velg {{advance}} +3, så {{mate}}.',
  },
  rival: {
    say: 'Åtte felt med ett kort! Du kan spille to før du kaster, og de virker på rivaler også.',
    do: 'Velg {{setback}} −2, så {{rival}}.',
  },
  ability: {
    say: 'Hver figur har egne evner. En av dine er {{sprint}}: Kast 6, så løper du 3 ekstra.',
    do: 'Kast.',
  },
  attacked: {
    say: '{{rival}} slår tilbake! {{standFirm}} stopper flyttet fra en rival, men du har bare ett.',
    do: 'Spill det, eller la gå: Du velger.',
  },
  stoodFirm: {
    say: 'Du rikket deg ikke, og {{rival}} kastet bort kortet. Vi hopper fram til innspurten.',
  },
  letBe: {
    say: 'To felt tapt, men du har kortet til et hardere støt. Vi hopper fram til innspurten.',
  },
  late: {
    say: '{{rival}} er ett steg fra seier! Velg et kort, så ser du hvor hver spiller ville havnet.',
    do: 'Spill {{setback}} −2 på {{rival}}.',
    nudge: 'Da går {{rival}} i mål på neste kast. Det er en pil bakover på 97 …',
  },
  chain: {
    say: 'Tilbake til 92! Ett flytt kan utløse et nytt. En sekser gir deg en pil, og så {{sprint}}.',
    do: 'Kast.',
  },
  optional: {
    meanwhile: 'For en kjede! Nå har {{mate}} et kort til deg, og {{strongArms}} dobler det.',
    say: 'Dyttet til en pil bakover! Noen evner spør først: {{travelLight}} gir ett kort mindre, men du slipper pila.',
    do: 'Bruk den eller la være.',
  },
  finish: {
    say: 'Én av dere vinner for begge, og dere trenger ikke treffe målet eksakt.',
    do: 'Dytt {{mate}} i mål med {{advance}} +4.',
    nudge: '{{rival}} er neste, og kan vinne. {{mate}} er bare to felt fra mål!',
  },
  end: {
    say: 'Laget ditt vant! Neste gang kan du få en annen figur. Trykk på en spiller for å lese evnene, eller på et kort for å lese det.',
  },
};
