/** Words that say that a figure was not measured here, or does not count. */
import { anyWord, firstWord, onlyWord } from './words.ts';

const FORETOLD = `expected, (?<!(?:point|mid) )estimated?, (?<!(?:point|mid) )estimates, est\\.?, projected, predicted, predicts, predictions?, forecast, extrapolated, extrapolations?, potential, hypothetical, ^if, anticipated, formula, analytical,
  attendue?s?, estimee?s?, prevue?s?, predite?s?, projetee?s?, erwartete?, geschatzte?, 预期, 预估, 预计, 预测, 估算, 估计, 予測, 予想, 見積, 예상, 추정, estimad[oa]s?, оценк[аи]`;

/** In a header, a row label or a cell. */
export const ESTIMATED = anyWord(FORETOLD);

/** In the heading of a table of what has yet to happen. */
export const PLAN_HEADING =
  anyWord(`${FORETOLD}, theoretical(?! (?:vs|and)), 理论, projections$, ^(?:[a-z]+ )?(?:targets|goals|budgets?)$, success (?:criteria|metrics), acceptance criteria, roadmap, next steps, future work,
  ^target (?:performance|metrics|numbers), proposed, planned, would, what if, opportunities, (?:implementation|optimi[sz]ation|action) (?:plan|priorit(?:y|ies)), priority (?:matrix|order|ranking), back.of.(?:the.)?envelope, napkin, 计划, 目标$`);

/** Over output that shows what a tool prints, and was not measured for this note. */
export const EXAMPLE_OUTPUT = anyWord('(?:expected|example|sample) outputs?, output (?:format|example)');

/** Only work still to do has these. */
export const PLAN_HEADER = onlyWord(
  '(?:est\\.? |estimated |implementation )?(?:effort|risk|difficulty), priority, prio, weighted(?: score)?, eta, roi, 优先级, 工作量, 风险',
);

/** In the heading of a table that describes a machine or a set-up. */
export const SPECIFICATION_HEADING = anyWord(
  'specs?$, specifications?, datasheet, ^(?:test |benchmark |target )?(?:hardware|environment|system|platform|set-?up|configuration|parameters)(?: details| info)?$, hardware (?:summary|overview)$, 规格, 环境$',
);

/** The whole of a cell that says where its row's figures came from, but for a remark after it. */
export const NOT_MEASURED = firstWord(
  `(?:${FORETOLD.replace(/,\s+/g, '|')}|calculated|calculee?s?|not measured|unmeasured)(?=$| ?[,(])`,
);

export const WAS_MEASURED = anyWord(
  '(?<!not )measured, actual, observed, achieved, (?<!(?:expected|projected|predicted|estimated) )results?, mesuree?s?, gemessen, 实测, 结果, 実測',
);

export const CITED = anyWord(
  'paper, published, literature, claimed, advertised, vendor-reported, datasheet, publiee?s?, papier, 论文, 文献',
);

/** In a header, of the run below it. */
export const FAULTY = anyWord(
  '\\((?:invalid|void|broken|buggy|incorrect|wrong)[^)]*\\), wrong (?:output|results?), incorrect (?:output|results?), 无效, 结果错误, 無効\\), 誤り, 間違',
);

/** What the figures of a plan start from. */
export const PRESENT_STATE = anyWord('current(?:ly)?, today, now, baseline, before, actuel, aktuell, 当前, 現在');

/** The later figures mend a mistake in the earlier, and the program is as it was. */
export const CORRECTION =
  anyWord(`(?:figures|numbers|values|results|timings|measurements)(?: below| above| here)? (?:are|were|have been) (?:now )?corrected,
  (?:measurement|accounting|counting|timing|harness|benchmark) (?:bug|mistake) (?:is|was) fixed, counted twice, double[ -]counted, miscounted`);

/** A heading that names no subject. */
export const GENERIC_HEADING =
  onlyWord(`(?:(?:key|final|raw|main|detailed|benchmark|bench|performance|measured|test|overall|executive|full|the|headline) )*(?:results?|summary|measurements?|numbers|data|benchmarks?|performance|comparison|table|overview|findings|deltas?|profile|interpretation|problem|background|status|notes|(?:δ|delta) vs baseline|analysis|evidence|metrics|context|details|tl;dr|outcome|verdict|decision|conclusions?|what worked|before ?(?:/|vs\\.?|and) ?after),
  resultats?, mesures?, ergebnisse?, (?:实测|正式|实验)?结果, 结论, 数据, 結果`);

/** Readings of a clock, which say when and not how long. */
export const MOMENT = anyWord(
  'time.?stamps?, (?:pre|post|start|end) ts, absolute (?:\\w+ )?(?:timers?|clocks?), horodatages?, zeitstempel, 时间戳',
);

/** Over things that happen one after another. */
export const TIMELINE = anyWord('events?, timeline, milestones?, chronologie, 时间线, 事件');

/** A short heading that ends by saying that nothing moved. */
export const UNCHANGED_HEADING = /^(?:[^\s,;]+ ){0,4}\(?(?:unchanged|flat|within noise|no change)\)?$/;

/** In the text that leads to a table. */
export const DISOWNED = anyWord('not (?:yet |actually )?measured(?= ?[):.,]), back.of.(?:the.)?envelope, napkin math');

/** A sentence beside a table, about all of it. */
export const NO_MEASUREMENTS =
  anyWord(`(?:these|they|numbers|figures|values)(?: below| above| here)? are (?:all )?(?:not measure(?:d|ments)|(?:only |rough )?(?:estimates|projections|theoretical|calculated|extrapolated)),
  ^the arithmetic`);

/** In the title of a note, or any heading above a table, about what is yet to be built. */
export const FORWARD_HEADING = anyWord('plan, proposal, roadmap, specification, rfc, design, targets, goals, strategy');
