import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { messageCatalogue } from './scripts/build-messages.ts';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

// In the page, so that it holds on a host that cannot set headers. The dev server needs inline styles.
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

function publicUrl(): string {
  const address = process.env.GOLF_PUBLIC_URL;
  if (!address) return '';
  if (!/^https?:\/\/[^?#]+$/.test(address) || !URL.canParse(address)) {
    throw new Error(`GOLF_PUBLIC_URL must be like https://example.org/golf/, not "${address}".`);
  }
  return address.replace(/(?<!\/|\.html)$/, '/');
}

export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  define: { PUBLIC_URL: JSON.stringify(publicUrl()) },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  plugins: [
    messageCatalogue,
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Golf Solitaire',
        short_name: 'Golf',
        description: 'Golf Solitaire for the lowest score or against the clock.',
        theme_color: '#14573a',
        background_color: '#14573a',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      strategies: 'injectManifest',
      srcDir: 'worker',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
    }),
  ],
});
