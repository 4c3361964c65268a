// A print set draws with the art of its game's board. React can't be imported here, so a set only
// names a picture, and is handed it as SVG.

export interface Picture {
  readonly name: string;
  readonly props: object;
  /** It covers much paper, so its colours are washed out when saving ink. */
  readonly isHeavy?: boolean;
}

/** For a game whose `Props` gives each picture's props by its name. */
export const picturesOf =
  <Props extends Record<keyof Props, object>>(heavy: readonly (keyof Props)[] = []) =>
  <Name extends keyof Props & string>(name: Name, props: Props[Name]): Picture => ({
    name,
    props,
    isHeavy: heavy.includes(name),
  });

/** A board's side of it: a component for each picture, and the style sheets that they need. */
export interface Album<Props> {
  readonly styles: readonly string[];
  readonly pictures: { readonly [Name in keyof Props]: (props: Props[Name]) => unknown };
}

/** An album that has been made ready for Node. */
export interface Art {
  readonly css: string;
  svgOf(picture: Picture): string;
}
