export const isSolved = ({ ladders }) => ladders?.length;
export const asked = ({ start, end }) => ({ start, end });
