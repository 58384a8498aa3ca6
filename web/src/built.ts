// Tells whether the address asks for something other than the page's prebuilt content.

export function holdsClip(): boolean {
  return /[#&;]clip=/i.test(location.hash);
}

export function showsOtherLink(): boolean {
  const { program, wasm, home } = document.documentElement.dataset;
  if (wasm === "demo" || holdsClip()) return false;
  const hash = location.hash.slice(1);
  const hasKeys = hash ? hash !== home : /[?&](?!utm_|fbclid|gclid)/.test(location.search);
  return program === "embed" || (home !== "" && hasKeys);
}

export function needsFirstLook(): boolean {
  return showsOtherLink() && document.documentElement.dataset.program !== "jump";
}
