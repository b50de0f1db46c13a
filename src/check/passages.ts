export * from '../text/passages.ts';
