export const hooksAreOff = (): boolean => /^(off|0|false|no)$/i.test(process.env.DOCKET_HOOKS ?? '');
