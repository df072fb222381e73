/** Serves a static file under a name made from its content, and returns its address. */
export type Publish = (name: string, content: string | Uint8Array<ArrayBuffer>) => string;
