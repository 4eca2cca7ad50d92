// Runs before the app, in any browser, so it keeps to ES5. The page holds a message for when the game cannot start:
// this hides it while there is hope, and tries the classic build where modules cannot load.
(function () {
  var root = document.documentElement;

  function add(tag, properties) {
    var element = document.createElement(tag);
    for (var name in properties) element[name] = properties[name];
    document.head.appendChild(element);
  }

  // A sandboxed frame has no origin, so without CORS headers it cannot load its own modules. Nor can a page on file://.
  function startPortable() {
    add('link', {
      rel: 'stylesheet',
      href: 'portable/app.css',
      onload: function () {
        add('script', { src: 'portable/app.js' });
      },
      onerror: giveUp,
    });
  }

  function giveUp() {
    root.removeAttribute('data-starting');
  }

  // In a sandboxed frame some versions of WebKit match a policy's 'self' with nothing, and refuse all our files.
  // sandboxed.html is the same page, but leaves it to this script to set the policy, with the origin spelled out.
  var policy = document.currentScript && document.currentScript.getAttribute('data-policy');
  if (policy) {
    add('meta', { httpEquiv: 'Content-Security-Policy', content: policy.replace(/'self'/g, location.origin) });
  } else if (window.origin === 'null' && /^https?:$/.test(location.protocol)) {
    document.addEventListener('securitypolicyviolation', function leave(event) {
      if (event.blockedURI.indexOf(location.origin) !== 0) return;
      document.removeEventListener('securitypolicyviolation', leave);
      location.replace('sandboxed.html' + location.search);
    });
  }

  if (!('noModule' in document.createElement('script'))) return;
  root.setAttribute('data-starting', '');
  window.addEventListener('unhandledrejection', giveUp);
  window.addEventListener(
    'error',
    function (event) {
      if (event.target.type === 'module') startPortable();
      else if (event.target === window || event.target.tagName === 'SCRIPT') giveUp();
    },
    true
  );
})();
