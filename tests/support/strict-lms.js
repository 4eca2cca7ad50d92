const NAMES = {
  1.2: { prefix: 'LMS', finish: 'Finish', core: 'cmi.core.', status: 'cmi.core.lesson_status' },
  2004: { prefix: '', finish: 'Terminate', core: 'cmi.', status: 'cmi.completion_status' },
};

const INTERACTION = /(?<=^cmi\.interactions\.)\d+/;

/** What Moodle refuses and scorm-again lets pass: an element, and the form that its value must have. */
const FORMS = {
  1.2: [
    [/session_time$/, /^\d{2,4}:[0-5]\d:[0-5]\d$/],
    [/\.result$/, /^(correct|wrong|neutral)$/],
  ],
  2004: [
    [/session_time$/, /^PT(\d+H)?(\d+M)?(\d+(\.\d\d?)?S)?$/],
    [/\.result$/, /^(correct|incorrect|neutral)$/],
    [/\.timestamp$/, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/],
  ],
  both: [
    [/suspend_data$/, /^[ -~]{0,4096}$/],
    [/interactions\.\d+\.id$/, /^[!-~]{1,255}$/],
    [/score\.raw$/, /^(100|\d\d?)$/],
    [/\.exit$/, /^suspend$/],
  ],
};

/**
 * One launch of an LMS that behaves as Moodle does, in Node or in a page, with scorm-again to judge each value.
 * `stored` is what its server holds from earlier launches, by element; `record.stored` is the same after this one, and
 * `record.faults` lists every call that an LMS would refuse. A commit is lost while `isOnline()` is false.
 */
export function strictLms({ Scorm12API, Scorm2004API }, version, stored = {}, options = {}) {
  const { learnerName = 'Аня Иванова', isOnline = () => true } = options;
  const { prefix, finish, core, status } = NAMES[version];
  const runtime = new (version === '1.2' ? Scorm12API : Scorm2004API)({ logLevel: 5, autocommit: false });
  const name = version === '1.2' ? 'cmi.core.student_name' : 'cmi.learner_name';
  const readable = Object.entries(stored).filter(([element]) => !/(exit|session_time)$|interactions/.test(element));
  runtime.loadFromFlattenedJSON({ [name]: learnerName, ...Object.fromEntries(readable) });

  const record = { stored: { ...stored }, faults: [], commits: 0, finishes: 0 };
  const written = {};
  let sent = { ...stored };
  let committed = null;
  // Moodle counts the rows that it holds, whatever their indices.
  const rows = new Set(Object.keys(stored).flatMap((element) => INTERACTION.exec(element)?.[0] ?? [])).size;
  let count = rows;

  function pass(call, [element, ...rest]) {
    if (element === 'cmi.interactions._count') return String(count);
    const index = Number(INTERACTION.exec(element)?.[0] ?? NaN);
    if (index > count) return 'false';
    if (index === count) count++;
    // scorm-again has been given none of the earlier rows.
    return runtime[prefix + call](element.replace(INTERACTION, index - rows), ...rest);
  }

  /** The 1.2 player sends only what has changed since it last tried, and the 2004 player everything. */
  function commit() {
    const due = Object.entries(written).filter(([element, value]) => version === '2004' || sent[element] !== value);
    sent = { ...sent, ...written };
    if (isOnline()) Object.assign(record.stored, Object.fromEntries(due));
  }

  function check(call, [element, value]) {
    if (record.finishes > 0) return 'comes after the end';
    if (call === 'Commit' && written['cmi.suspend_data'] === committed) return 'repeats the suspended state';
    if (call === 'Commit' && !(written[`${core}exit`] && written[status]))
      return 'comes before the status and the exit';
    if (call !== 'SetValue') return null;
    if (typeof value !== 'string') return 'is not a string';
    if ([...FORMS[version], ...FORMS.both].some(([which, form]) => which.test(element) && !form.test(value)))
      return 'is badly formed';
    const before = written[element] ?? stored[element];
    if (/interactions.*(?<!weighting)$/.test(element) && before !== undefined) return 'overwrites an interaction';
    if (/score\.(raw|scaled)$/.test(element) && Number(value) < Number(before)) return 'lowers the score';
    return element === status && before === 'completed' && value !== before ? 'lowers the status' : null;
  }

  function perform(call, values) {
    const fault = check(call, values);
    const result = pass(call, values);
    const code = runtime[`${prefix}GetLastError`]();
    // 403 is how SCORM 2004 says that nothing has been stored yet.
    const refused =
      (code !== '0' || result === 'false') &&
      !values[0].endsWith('_count') &&
      !(version === '2004' && call === 'GetValue' && code === '403');
    if (fault || refused) record.faults.push(`${call}(${values.join(', ').slice(0, 120)}) ${fault ?? `gives ${code}`}`);
    if (call === 'SetValue' && result === 'true') written[values[0]] = values[1];
    if (call === 'Commit' || call === finish) commit();
    if (call === 'Commit') {
      committed = written['cmi.suspend_data'];
      record.commits++;
    }
    if (call === finish) record.finishes++;
    return result;
  }

  const calls = ['Initialize', 'GetValue', 'SetValue', 'Commit', finish];
  const api = Object.fromEntries(calls.map((call) => [prefix + call, (...values) => perform(call, values)]));
  return { record, globals: { [version === '1.2' ? 'API' : 'API_1484_11']: api } };
}

/** What a teacher would see of `stored`. */
export function gradebook(version, stored) {
  const { core, status } = NAMES[version];
  const results = Object.keys(stored).filter((element) => element.endsWith('.result'));
  return {
    status: stored[status],
    score: stored[`${core}score.raw`],
    results: results.map((element) => stored[element]),
  };
}
