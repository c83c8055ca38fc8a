// A worker's first message is the compiled lab. Go then takes the messages over.

globalThis.onmessage = async ({data: compiled}) => {
  try {
    await import(new URL('../../wasm_exec.js', import.meta.url).href);
    const go = new (Reflect.get(globalThis, 'Go'))();
    await go.run(await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (compiled), go.importObject));
    throw new Error('it ran out of memory, or met a fault');
  } catch (error) {
    reportError(error);
  }
};
