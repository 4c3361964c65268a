export default {
  goal: {
    say: 'Stjel det sjefen krever: {{goal}} poeng vinner. Du har gin, så til dette kravet mangler kunst og juvel.',
    do: 'Velg Galleriet, og bekreft.',
  },
  looted: {
    meanwhile: 'Alle velger i hemmelighet. {{second}} er politi og patruljerer to steder.',
    say: 'Politiet kom ikke, så du tok kunst og penger. {{third}} ble tatt alene og mistet alt godset.',
    do: 'Velg nå Gullsmeden, og bekreft.',
  },
  dilemma: {
    meanwhile: 'Politiskiltet går videre hver runde. I natt er {{third}} politi …',
    say: 'Tatt sammen: Det blir avhør! Hvert svar viser hva det gir. Stoler du på {{second}}?',
    do: 'Velg et svar, og bekreft.',
  },
  talk: {
    say: '{{second}} tidde og ble tatt, så du plyndrer alene. Hadde begge snakket, var begge blitt tatt.',
    do: 'Lever til sjefen.',
  },
  silent: {
    say: 'Begge tidde, så begge plyndrer. Hadde {{second}} snakket, hadde du mistet alt godset.',
    do: 'Lever til sjefen.',
  },
  bribe: {
    say: '${{bribe}} reddet godset, men du fikk ingen juvel. Og {{second}} tidde uansett! Vi hopper fram.',
  },
  delivered: {
    say: '7 poeng, og dem kan ikke politiet ta. Vi hopper fram til de to siste nettene.',
  },
  market: {
    say: '7 poeng til vinner. En juvel er en start, men en patrulje uten arrestasjon stengte Gullsmeden.',
    do: 'Velg Svartebørsen, og bekreft.',
  },
  pick: {
    say: 'Du er inne. På et marked velger du godset selv.',
    do: 'Ta juvelen.',
  },
  trade: {
    say: 'Du kan også kjøpe en vare for ${{buy}} eller selge en for ${{sell}}. Men her er verken kasser eller gin.',
    do: 'La være å handle.',
    nudge: 'Behold juvelen: Sjefen vil ha den.',
  },
  cop: {
    say: 'Nå er du politi. Begge rivalene mangler bare en juvel, så du vet hvor de går.',
    do: 'Patruljer Gullsmeden og ett sted til.',
    nudge: 'Da ville de sluppet unna med vinnerjuvelen.',
  },
  win: {
    meanwhile: 'Der kommer de. Stoler de på hverandre?',
    say: 'Begge snakket, så begge er tatt. Politiet beholder beslaget, og det er akkurat det du manglet.',
    do: 'Lever, og vinn.',
  },
  end: {
    say: '{{goal}} poeng: Du vant! Alt gods ligger åpent, så følg med på hva de andre trenger. Og de husker det hvis du snakker.',
  },
};
