/* Checks that this browser can run the game, gets the page isolated so that it may have threads,
 * and then loads main.js. It keeps to old syntax, so that an old browser can say what it lacks. */
(function () {
  'use strict';

  /* The history's state across the one reload that is tried. Session storage will not do, as an
   * isolated page and a plain one may see different copies of it. */
  var RELOADED = 'reloaded';
  var UPDATE = ' A recent Chrome, Edge, Firefox or Safari has it.';

  /* The smallest module with a SIMD instruction: one function that splats a zero and drops it. */
  var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
    10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

  var ownAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} reason */
  function refuse(reason) {
    element('failure').textContent = reason;
    element('loading').hidden = true;
    element('failure').hidden = element('reload').hidden = false;
  }

  function hasStorage() {
    try {
      return Boolean(window.sessionStorage && window.indexedDB);
    } catch (refusal) {
      console.warn(refusal);
      return false;
    }
  }

  /** @returns {string} Empty if nothing is lacking. */
  function whatIsLacking() {
    if (location.protocol === 'file:')
      return 'Starfray cannot run from a file on a disk. Put its folder on a web server.';
    if (!window.isSecureContext)
      return 'Starfray needs a secure address: one that begins with https, or is on localhost.';
    if (typeof WebAssembly !== 'object')
      return 'Starfray needs WebAssembly, which this browser lacks or has turned off.' + UPDATE;
    if (!WebAssembly.validate(new window.Uint8Array(SIMD_MODULE)))
      return 'Starfray needs WebAssembly SIMD, which this browser lacks.' + UPDATE;
    if (!hasStorage())
      return 'Starfray needs to store your saves, and this browser blocks that. ' +
        'Allow cookies and site data for this site.';
    if (!navigator.locks || !window.BroadcastChannel)
      return 'Starfray needs Web Locks to keep two tabs apart, which this browser lacks.' + UPDATE;
    if (!window.Worker || !('crossOriginIsolated' in window) ||
        (window.crossOriginIsolated && typeof SharedArrayBuffer !== 'function'))
      return 'Starfray needs threads that share memory, which this browser lacks.' + UPDATE;
    return '';
  }

  /* A page is isolated only if the service worker gave it its headers. That is not so on the first
   * visit or after a hard reload, and one ordinary reload mends both. */
  function isolate() {
    var needs = 'Starfray needs threads, ';
    if (window.top !== window)
      return refuse(needs + 'which it cannot have inside this page. Open it in a tab of its own.');
    if (!navigator.serviceWorker)
      return refuse(needs + 'and on this site they need a service worker, which this browser ' +
        'does not allow. A private window is the usual cause.');
    if (history.state === RELOADED) {
      history.replaceState(null, '');
      return refuse(needs + 'and this browser did not let its service worker turn them on.');
    }
    navigator.serviceWorker.register('isolate.js').then(function (registration) {
      return registration.active ? registration : navigator.serviceWorker.ready;
    }).then(function () {
      history.replaceState(RELOADED, '');
      location.reload();
    }).catch(function (error) {
      refuse(needs + 'and the service worker that turns them on cannot start. ' + error.message);
    });
  }

  function loadMain() {
    history.replaceState(null, '');
    var script = document.createElement('script');
    script.type = 'module';
    script.src = new URL('main.js', ownAddress).href;
    script.onerror = function () {
      refuse('Starfray could not be loaded. Check the connection, and reload.');
    };
    document.body.appendChild(script);
  }

  element('reload').onclick = function () {
    location.reload();
  };
  var lacking = whatIsLacking();
  if (lacking)
    refuse(lacking);
  else if (window.crossOriginIsolated)
    loadMain();
  else
    isolate();
})();
