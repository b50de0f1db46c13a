import { remembered } from '../../quantity/remembered.ts';

/** What authors call a field or a section, in English, French, German, Chinese and Japanese. */
const NAMES = {
  title: 'title, name, titre, titel, 标题, タイトル, 題名',
  date:
    'date, dates, created, created at, created on, creation date, date created, run date, test date, benchmark date, ' +
    'measurement date, date measured, date run, measured, measured on, measured at, recorded, captured, generated, ' +
    'generated at, generated on, written, published, pubdate, publish date, started, start date, timestamp, when, ' +
    'datum, erstellt, créé, créé le, 日期, 测试日期, 实验日期, 时间, 测试时间, 创建时间, 日付, 日時, 作成日, 実施日, 測定日, 計測日, ' +
    'fecha, дата, 날짜, 일자, 작성일, 측정일',
  updated:
    'updated, last updated, last update, modified, last modified, lastmod, revised, as of, mis à jour, mise à jour, ' +
    'stand, aktualisiert, 更新日期, 更新时间, 最后更新, 更新日, 最終更新',
  label: 'session, session id, label, experiment, experiment id, séance, sitzung, 实验编号, セッション',
  machine:
    'machine, machines, hardware, hw, device, devices, board, gpu, gpus, cpu, cpus, npu, tpu, ipu, fpga, soc, chip, ' +
    'processor, accelerator, instance, instance type, machine type, test machine, test system, test hardware, ' +
    'test device, target device, target hardware, gpu model, cpu model, graphics card, ' +
    'matériel, processeur, carte, carte graphique, appareil, rechner, maschine, gerät, prozessor, grafikkarte, ' +
    '硬件, 机器, 设备, 显卡, 处理器, 芯片, 测试机器, 测试设备, 硬件环境, 硬件平台, 硬件配置, 开发板, マシン, ハードウェア, デバイス, 機種, 実機, プロセッサ, ' +
    'máquina, equipo, procesador, processador, машина, железо, процессор, видеокарта, 하드웨어, 장비, 머신',
  environment:
    'environment, env, test environment, benchmark environment, setup, test setup, benchmark setup, ' +
    'experimental setup, model name, host, box, node, server, runner, rig, testbed, platform, target, system, system info, ' +
    'system information, specs, configuration, test configuration, hardware and software, conditions, method, ' +
    'methodology, tested on, run on, environnement, plateforme, cible, hôte, méthode, protocole, umgebung, ' +
    'testumgebung, plattform, aufbau, 环境, 测试环境, 实验环境, 平台, 测试平台, 主机, 配置, 環境, 実行環境, 測定環境, 計測環境, 検証環境, ' +
    'entorno, ambiente, окружение, стенд, 환경, 측정 환경, 테스트 환경, 실험 환경',
  commit:
    'commit, commits, git commit, commit hash, commit sha, commit id, base commit, baseline commit, commit base, ' +
    'git, git sha, git rev, git head, sha, rev, revision, head, révision, 提交, 代码版本, コミット',
  pr: 'pr, pull request, mr, merge request, プルリクエスト',
  status: 'status, state, statut, état, zustand, 状态, ステータス, 状態',
  verdict: 'verdict, outcome, decision, disposition, décision, entscheidung, urteil, 决定, 决策, 判定, 決定, 採否',
  result: 'result, results, résultat, résultats, ergebnis, ergebnisse, 结果, 結果',
  summary:
    'summary, description, abstract, tl;dr, tldr, excerpt, reason, executive summary, headline, the headline, ' +
    'headline finding, bottom line, in short, current state, takeaway, key finding, key findings, résumé, en bref, ' +
    'zusammenfassung, kurzfassung, 摘要, 概要, 总结, 一句话, 要約, まとめ',
  conclusion: 'conclusion, conclusions, fazit, 结论, 結論',
  tags: 'tags, tag, keywords, topics, topic, categories, category, mots clés, schlagwörter, 标签, 关键词, タグ',
  language: 'lang, language, locale',
  section:
    'context, background, introduction, overview, goal, goals, question, hypothesis, problem, motivation, notes, ' +
    'contents, table of contents, contexte, objectif, hintergrund, ziel, 背景, 问题, 目标, 目的',
};

export type Kind = keyof typeof NAMES;

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) => names.split(', ').map((name) => [name, kind as Kind] as const)),
);

export const kindOfName = remembered((name: string): Kind | null => {
  if (name.length > 40) return null;
  const plain = name
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/^[^\p{L}]+/u, '')
    .trim();
  // `Hardware / OS` and `GPU (remote)` go by their first word, and `Device 0` by its noun.
  return KINDS.get(plain) ?? KINDS.get(plain.split(/\s?[/(&+]|\s\d$/, 1)[0] ?? '') ?? kindOfPhrase(plain);
});

/** `Session date`, `Reference machine`. These are less sure than a name, so a machine needs to be a known one. */
function kindOfPhrase(plain: string): Kind | null {
  if (/^(?:session|profile|profiling|report|analysis|capture|investigation|experiment|bench) date$/.test(plain))
    return 'date';
  if (/^\S+ ?\/ ?(?:cpu|gpu|machine|hardware|host)$/.test(plain)) return 'environment';
  const isSetting =
    /^(?:\S+ ){0,2}(?:environment|hardware|machine|testbed|host|gpu)(?: and \S+| used| specs?| details| info)?$/.test(
      plain,
    );
  return isSetting && !/state machine|^(?:per|multi|single|no|on|other|future|next)\b/.test(plain)
    ? 'environment'
    : null;
}
