import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keyOf } from '../../src/pipeline/cache/cache.ts';
import { diskCache } from '../../src/pipeline/cache/disk.ts';
import { memoryCache } from '../../src/pipeline/cache/memory.ts';
import { folderWith } from '../support/folder.ts';

function savedWith(entries, folder = folderWith()) {
  const cache = diskCache(folder, 'v1');
  for (const [key, value] of Object.entries(entries)) cache.set('notes', key, value);
  cache.save();
  return folder;
}

test('a key tells its inputs apart', () => {
  expect(new Set([keyOf('ab', 'c'), keyOf('a', 'bc'), keyOf('abc'), keyOf(['abc'])]).size).toBe(4);
});

describe('the cache on disk', () => {
  test('gives back exactly what it was given', () => {
    const value = { zero: -0, far: Infinity, absent: undefined, text: '行\ud800', bytes: new Uint8Array([0, 255]) };
    expect(diskCache(savedWith({ a: value }), 'v1').get('notes', 'a')).toStrictEqual(value);
  });

  test('is empty to another version', () => {
    expect(diskCache(savedWith({ a: 1 }), 'v2').get('notes', 'a')).toBeUndefined();
  });

  test('is empty when any byte is changed or missing', () => {
    const folder = savedWith({ a: 'value' });
    const file = join(folder, 'notes.pack');
    const whole = readFileSync(file);
    for (let at = 0; at < whole.length; at += 1) {
      for (const damaged of [whole.subarray(0, at), whole.map((byte, index) => (index === at ? byte ^ 1 : byte))]) {
        writeFileSync(file, damaged);
        expect(diskCache(folder, 'v1').get('notes', 'a')).toBeUndefined();
      }
    }
  });

  test('costs nothing but time when it cannot be written', () => {
    const folder = join(folderWith({ file: '' }), 'file', 'cache');
    expect(diskCache(savedWith({ a: 1 }, folder), 'v1').get('notes', 'a')).toBeUndefined();
  });
});

test.each([
  ['on disk', () => diskCache(folderWith(), 'v1')],
  ['in memory', memoryCache],
])('the cache %s forgets what the last build did not use', (_name, open) => {
  const cache = open();
  cache.set('notes', 'used', 1);
  cache.set('notes', 'unused', 2);
  cache.save();
  cache.get('notes', 'used');
  cache.set('notes', 'new', 3);
  cache.save();
  expect(['used', 'unused', 'new'].map((key) => cache.get('notes', key))).toEqual([1, undefined, 3]);
});
