// What index.html loads, for the build that has no page.
import '../src/app/trouble.css';
import '../src/app/main.tsx';
