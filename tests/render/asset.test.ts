import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { safeSvg } from '../../src/render/asset.ts';

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const image = (content) => `<svg ${NAMESPACES} width="20" height="20">${content}</svg>\n`;
const clean = (text) => safeSvg(Buffer.from(text));

test.each([
  ['<script>run()</script><g/>', '<g/>'],
  ['<s:script xmlns:s="http://www.w3.org/2000/svg">run()</s:script><g/>', '<g/>'],
  ['<h:a xmlns:h="http://www.w3.org/1999/xhtml"><h:script>run()</h:script></h:a><g/>', '<g/>'],
  ['<g onclick="run()" ONLOAD="run()" id="a"/>', '<g id="a"/>'],
  ['<a href=" java&#9;script:run()"><g/></a>', '<a><g/></a>'],
  ['<a xmlns:l="http://www.w3.org/1999/xlink" l:href="javascript:run()"/>', '<a/>'],
  ['<a><set attributeName="href" to="javascript:run()"/></a>', '<a><set to="javascript:run()"/></a>'],
  ['<use href="data:image/svg+xml,x"/><image href="https://example.com/a.png"/>', '<use/><image/>'],
  ['<style>@import "https://example.com/a.css";g{fill:red}</style>', '<style>g{fill:red}</style>'],
  ['<text><![CDATA[</text><script>]]></text>', '<text>&lt;/text&gt;&lt;script&gt;</text>'],
  ['<switch><foreignObject><p>A</p></foreignObject><text>A</text></switch>', '<switch><text>A</text></switch>'],
  [
    '<foreignObject width="8" height="4"><p xmlns="http://www.w3.org/1999/xhtml">Load<script>run()</script></p></foreignObject>',
    '<text x="4" y="2" text-anchor="middle" dominant-baseline="central">Load</text>',
  ],
])('%s', (content, expected) => {
  expect(clean(image(content))).toBe(image(expected));
});

test('a style sheet instruction and markup in entities are dropped', () => {
  const prologue = '<?xml-stylesheet href="a.xsl"?><!DOCTYPE svg [<!ENTITY s "<script>run()</script>">]>';
  expect(clean(prologue + image('<g>&s;</g>'))).toBe(image('<g/>'));
});

test.each(['', 'text', '<html><script>run()</script></html>', '<svg><g'])('%j gives an empty image', (text) => {
  expect(clean(text)).toBe(`<svg ${NAMESPACES}/>\n`);
});

test('an ordinary image looks the same', () => {
  const original = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY red "#c00">]><!-- drawn by hand -->${image(
    `<style>g > .a { fill: url(#f) }</style>
     <linearGradient id="f"><stop stop-color="&red;"/><stop offset="1" stop-color="blue"/></linearGradient>
     <g><rect id="r" class="a" width="9" height="9"/></g><use xlink:href="#r" x="10" y="10"/>`,
  )}`;
  const pixels = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
  expect(new Set(pixels(original)).size).toBeGreaterThan(5);
  expect(pixels(clean(original))).toEqual(pixels(original));
});

test('a large embedded picture is kept', () => {
  const original = image(`<image xlink:href="data:image/png;base64,${'A'.repeat(200_000)}"/><g/>`);
  expect(clean(original)).toBe(original);
});

test('a declared encoding is honoured', () => {
  const bytes = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${image('<text>7 µs</text>')}`, 'latin1');
  expect(safeSvg(bytes)).toBe(image('<text>7 µs</text>'));
});
