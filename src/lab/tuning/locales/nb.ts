export default {
  tuning: {
    searching: 'Søker gjennom {{games}}, med frøet {{seed}} …',
    confirming: 'Kontrollerer med {{games}} for hver utgave …',
    changed_one: 'Etter {{games}} endret søket {{count}} evne.',
    changed_other: 'Etter {{games}} endret søket {{count}} evner.',
    unchanged: 'Etter {{games}} kjente søket ingen endring som ville hjelpe.',
    unconfirmed:
      'Søket ble stoppet tidlig. Dette er det beste så langt, og ingen nye partier bekrefter det.',
    rates: 'Seiersandel i nye partier, med 95 %-intervaller:',
    inside: 'Av de {{all}} figurene som var med, vant {{inside}} mellom {{low}} og {{high}}.',
    outside: 'Utenfor dette: {{names, list}}.',
    unsure_one: 'Det var for få partier til å være sikker på {{count}} figur, merket «?».',
    unsure_other: 'Det var for få partier til å være sikker på {{count}} figurer, merket «?».',
    saved: 'Den justerte utgaven ligger i {{file}}.',
  },
};
