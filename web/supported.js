// Hides the notice for old browsers. It is no module, so that it runs before the page is shown.

// Safari cannot even parse a lookbehind before 16.4, which is also its first with WebAssembly's SIMD.
// Chrome has toSorted from 110 and Firefox from 115, and by then they have all else that is needed.
if (/(?<!a)b/.test("b") && "toSorted" in Array.prototype) document.documentElement.classList.add("supported");
