// A string and not a file, since Node and the browser both put it into the report.
export const REPORT_STYLES = `
:root {
  color-scheme: light;
  --paper: #f6ecd6; --card: #fffaf0; --well: #efe2c8; --line: #e0cfae;
  --ink: #33221a; --faint-ink: #6d5644; --felt: #1f5c49; --deep-felt: #15463a; --gold: #ffcd63;
  --good: #17694a; --bad: #b02a2a; --doubt: #8a5a00;
  --above: #b8451a; --below: #1f6a96; --bar: #3c8a6e; --heat: #f08a34; --band: #e3ecd8;
  --han: 'PingFang SC', 'Noto Sans CJK SC', 'Microsoft YaHei';
  --text-font: 'Nunito Variable', var(--han), system-ui, sans-serif;
  --display-font: 'Fraunces Variable', Georgia, var(--han), serif;
  print-color-adjust: exact;
}
:root:lang(zh-Hant) { --han: 'PingFang TC', 'Noto Sans CJK TC', 'Microsoft JhengHei'; }
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --paper: #1b1413; --card: #2a201e; --well: #3a2d29; --line: #463732;
    --ink: #f6ead4; --faint-ink: #c0ac94; --felt: #143b31; --deep-felt: #0c2621;
    --good: #7fdcae; --bad: #ff9d92; --doubt: #e9c27a;
    --above: #ffa06b; --below: #7cc0ec; --bar: #58ad8c; --heat: #b0501a; --band: #2c3a2f;
  }
}

* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  background: var(--paper); color: var(--ink); font: 500 1rem/1.45 var(--text-font);
  overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
}
h1, h2, h3, .edition, dd { font-family: var(--display-font); font-weight: 700; line-height: 1.15; }
ul { list-style: none; }
header, main { padding-inline: max(1rem, (100% - 68rem) / 2); }
main { padding-bottom: 4rem; }

header {
  padding-block: clamp(1.5rem, 5vw, 3.5rem) 4.5rem; color: #fdf3dc;
  background: radial-gradient(60rem 24rem at 20% 0, #ffcd6326, transparent),
    linear-gradient(var(--felt), var(--deep-felt));
}
.kicker { color: var(--gold); font-size: 0.8rem; font-weight: 800; letter-spacing: 0.14em; text-transform: uppercase; }
h1 { margin-block: 0.4rem; font-size: clamp(2.2rem, 7vw, 4rem); letter-spacing: -0.015em; }
.edition { margin-bottom: 0.7rem; font-size: clamp(1.1rem, 3vw, 1.5rem); font-weight: 500; }
.caveat { width: fit-content; margin-top: 0.8rem; padding: 0.5rem 0.9rem; border-radius: 0.6rem; background: var(--gold); color: #38210a; font-weight: 700; }

.lead, .card, .key-figures { border: 1px solid var(--line); border-radius: 1rem; background: var(--card); }
.lead { margin-top: -2.75rem; padding-inline: clamp(1rem, 3vw, 2rem); box-shadow: 0 0.75rem 2rem -1rem #2a120a66; }
.lead:empty { display: none; }
.lead article { display: grid; gap: 0.7rem 2rem; padding-block: 1.4rem; }
.lead article + article { border-top: 1px solid var(--line); }
.lead h2 { color: var(--tone); font-size: 1.4rem; }
.lead ul { display: grid; gap: 0.55rem; font-size: 1.06rem; text-wrap: pretty; }
.lead li { display: grid; grid-template-columns: 1.4rem 1fr; gap: 0.7rem; }
.lead li b { height: 1.4rem; margin-top: 0.05rem; border-radius: 50%; background: var(--tone); color: var(--card); font: 800 0.85rem/1.4rem var(--text-font); text-align: center; }
.lead li.fact b { background: radial-gradient(var(--faint-ink) 0.19rem, transparent 0.22rem); color: transparent; }
.alarm { --tone: var(--bad); }
.clear { --tone: var(--good); }
.unsure { --tone: var(--doubt); }
.fact { --tone: var(--ink); }
.record { display: inline-block; color: var(--below); font-size: 0.9em; font-weight: 700; white-space: nowrap; }
.record::before { content: '↓ '; }

section { margin-top: 3.2rem; }
section > h2 { margin-bottom: 1rem; padding-top: 0.8rem; border-top: 3px solid var(--ink); font-size: clamp(1.6rem, 4vw, 2.1rem); }
.cards { display: flex; flex-wrap: wrap; gap: 1rem; }
.card { display: flex; flex: 1 1 24rem; flex-wrap: wrap; align-content: start; column-gap: 4rem; min-width: 0; padding: clamp(0.9rem, 2.5vw, 1.5rem); }
.card > * { flex: 1 1 22rem; min-width: 0; }
.wide, .card.wide > * { flex-basis: 100%; }
h3 { font-size: 1.2rem; }
h4 { padding-bottom: 0.3rem; border-bottom: 1px solid var(--line); color: var(--faint-ink); font-size: 0.78rem; font-weight: 800; letter-spacing: 0.1em; text-transform: uppercase; }
table + h4 { margin-top: 1.6rem; }
figcaption p { max-width: 46rem; margin: 0.3rem 0 1rem; color: var(--faint-ink); font-size: 0.92rem; }
.panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: 0.8rem 2rem; }
.plot { display: block; width: 100%; max-width: 27rem; height: auto; margin-inline: auto; overflow: visible; font-family: inherit; font-size: 11px; }

.bars { display: grid; gap: 0.65rem; font-size: 0.92rem; }
.wide .bars { grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); column-gap: 4rem; }
.bars li { display: grid; grid-template-columns: 1fr auto; gap: 0.15rem 0.8rem; align-items: end; }
.figure, td { font-variant-numeric: tabular-nums; white-space: nowrap; }
.figure { color: var(--faint-ink); }
.bar { grid-column: 1 / -1; width: 100%; height: 0.5rem; border-radius: 0.25rem; background: var(--well); fill: var(--bar); }
.bar line { stroke: var(--ink); stroke-width: 2; }
mark { background: none; color: var(--above); font-weight: 800; }

table { width: 100%; max-width: 40rem; border-collapse: collapse; font-size: 0.9rem; }
th, td { padding: 0.35rem 0 0.35rem 0.6rem; border-bottom: 1px solid var(--line); font-weight: inherit; text-align: right; }
th { overflow-wrap: break-word; }
th:first-child { padding-left: 0; text-align: left; }
thead th { color: var(--faint-ink); font-size: 0.78rem; font-weight: 800; }
summary { width: fit-content; padding-block: 0.75rem; color: var(--faint-ink); font-size: 0.9rem; font-weight: 700; cursor: pointer; }
details:not([open]) { margin-bottom: -0.6rem; }

.key-figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); gap: 1.2rem 1rem; padding: clamp(0.9rem, 2.5vw, 1.5rem); }
.key-figures div { display: flex; flex-direction: column-reverse; justify-content: flex-end; }
dt { font-size: 0.9rem; line-height: 1.25; }
dd { font-size: 2.2rem; }
dd small { display: block; margin-bottom: 0.2rem; color: var(--faint-ink); font: 500 0.8rem var(--text-font); }
.heat-key { display: flex; justify-content: center; gap: 0.5rem; align-items: center; margin-top: 0.7rem; color: var(--faint-ink); font-size: 0.85rem; }
.heat-key i { width: 6rem; height: 0.6rem; border-radius: 0.3rem; background: linear-gradient(90deg, var(--well), var(--heat)); }
.edits { padding-left: 1.1rem; list-style: disc; font-size: 0.95rem; }
.edits li + li { margin-top: 0.3rem; }
.notes { columns: 22rem; column-gap: 3rem; color: var(--faint-ink); font-size: 0.95rem; }
.notes p { padding-bottom: 0.8rem; break-inside: avoid; }

@media (min-width: 44rem) {
  .lead article { grid-template-columns: 13rem 1fr; }
}
@page { margin: 14mm; }
@media print {
  :root { --paper: #fff; --card: #fff; font-size: 12px; }
  header, main { padding: 0; }
  header { background: none; color: var(--ink); }
  .kicker { color: var(--felt); }
  .lead { margin-top: 1.5rem; box-shadow: none; }
  .card, .key-figures, .lead article { break-inside: avoid; }
  section > h2 { break-after: avoid; }
  .panels { grid-template-columns: repeat(3, 1fr); }
  .record, details:not([open]) { display: none; }
}
`;
