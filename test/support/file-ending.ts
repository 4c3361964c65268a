const endings: (() => unknown)[] = [];

/** As `onTestFinished`, but once all the tests of the running file have ended. */
export const onFileFinished = (ending: () => unknown) => void endings.push(ending);

export const runFileEndings = () => Promise.all(endings.splice(0).map((ending) => ending()));
