// `Deno.serve` with nothing on it: the most requests that this machine can answer.
Deno.serve(
  {
    port: 0,
    hostname: "127.0.0.1",
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
  },
  () => new Response("ok"),
);
