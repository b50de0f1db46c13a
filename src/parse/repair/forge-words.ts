/** What GitHub and GitLab put on a pull request's page around what people wrote. Each is matched with a whole line. */

const anyLine = (...lists: string[]): RegExp => new RegExp(`^(?:${lists.join('|')})$`, 'i');

/** Notices that no note would hold as a line of its own. */
export const NOTICES = anyLine(
  // GitHub
  'Sign up for free(?: to join this conversation.*)?|to join this conversation on GitHub.*|Already have an account.*',
  'Sign in to comment|Skip to (?:main )?content|(?:Repository|Footer) navigation|Navigation Menu|© \\d{4} GitHub.*',
  'There was a problem hiding this comment.*|Choose a reason for hiding.*|The reason will be displayed to describe.*',
  'This file contains (?:hidden or )?bidirectional.*|Learn more about bidirectional.*|Show hidden characters',
  'Add this suggestion to a batch.*|(?:Outdated )?suggestions? cannot be applied.*|This suggestion (?:is invalid|has been).*',
  'Successfully merging this pull request.*|Pull request successfully merged.*|You.re (?:not )?receiving notifications.*',
  'You (?:signed (?:in with|out in)|switched accounts on) another tab.*|You (?:must be signed in|can.t perform that action).*',
  'There was an error while loading.*|Sorry, something went wrong.*|Remember, contributions to this repository.*|ProTip!.*',
  'This commit was (?:signed with|created on GitHub).*|Learn about vigilant mode.*|You can also merge this with.*',
  'Have a question about this project.*|By clicking .Sign up for GitHub.*|Already on GitHub.*|Add your comment here.*',
  'We read every piece of feedback.*|Do not share my personal information|No one assigned|No milestone|\\d+ participants?',
  '(?:\\S+ )?(?:wants to merge|merged) \\d+ commits? into\\b.*|At least \\d+ approving reviews? (?:is|are) required.*',
  'This pull request is closed.?|Closed with unmerged commits',
  // GitLab
  'Please register or sign in to .*|Merge request reports|Search or go to.*|Primary navigation|Approval is optional',
  '[^.]{1,60} requested to merge \\S+ into\\b.*|Changes merged into \\S+ with.*|No estimate or time spent',
  '(?:Did not delete|Deleted|Deletes) the source branch.*|Write a comment or drag.*|Switch to (?:plain|rich) text.*',
  '(?:Merge request|Merged results?|Merge train) pipeline #\\d+ .*|\\d+ commits? (?:and \\d+ merge commits? )?will be added to.*',
  'Merge blocked: \\d+ checks? failed|Compare with previous version',
);

const DAY =
  '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \\d\\d?(?:, \\d{4})?(?: (?:at )?\\d\\d?:\\d\\d.{0,12})?';
const WHEN = `(?:(?:on )?${DAY}|\\w{1,3} \\w+ ago|yesterday|last (?:week|month|year)|just now)(?: •.{0,12})?`;
const DID =
  'commented|reviewed|approved|requested|(?:self-|un)?assigned|self-requested|added|removed|force-pushed|deleted|merged|mentioned|' +
  'changed|resolved|enabled|disabled|marked|closed|reopened|linked|pushed|left|edited|dismissed|started|reacted';

/** `ann added 3 commits last week`. Sentences end in a full stop, and these do not. */
export const EVENT = anyLine(
  `(?:[^.]{1,70} )?(?:${DID})(?: .{1,120})? ${WHEN}(?<![.:])`,
  `(?:[^.]{1,40} )?@[\\w.-]+ (?:(?:${DID})\\b.{0,120}|· ${WHEN})(?<![.:])`,
  `(?:[\\w[\\]-]+ (?:bot )?)?(?:commented|left (?:a|review) comments?|approved these changes|reviewed|added \\d+ commits?)`,
);

/** Buttons, tabs and badges, whose words a note might use too, and the trailers of commits. */
export const CONTROLS = anyLine(
  '(?:Conversation|Commits|Checks|Files changed|Overview|Pipelines|Changes|Issues|Pull requests|Star|Fork) ?\\d[\\d.,k ()]*',
  'Conversation|Files changed|Open|Closed|Merged|Draft|Edit|New issue|Jump to bottom|Copy link|Code|Verified|Outdated|Resolved',
  'Owner|Member|Contributor|Collaborator|Author|Maintainer|Developer|Reporter|Guest|bot|edited(?: by .*)?|•(?: edited.*)?',
  'All reactions|Loading.{0,3}|Uh oh!|Hide (?:details|comment|resolved)|Show (?:resolved|outdated)|View (?:details|reviewed changes)',
  'Revert|Cherry-pick|(?:Delete|Restore|Update) branch|Merge pull request|Squash and merge|Resolve (?:conversation|thread)|Reply.{0,3}',
  'Add a comment|Comment|Write|Preview|(?:Un)?subscribe|Notifications|Customize|Still in progress\\?.*|Lock conversation',
  '(?:\\d+ )?(?:Reviewers?|Assignees?)(?:No one.*)?|No reviews|Labels|Projects|Milestone(?:No milestone)?|Development|None(?: yet)?',
  'Time tracking|Participants|(?:All )?activity|Merge (?:details|info)|Footer|Sign (?:in|up)|Ready to merge.*|Review required',
  '(?:All|Some) checks (?:have passed|were not successful)|\\d+ (?:of \\d+ )?(?:successful )?checks?(?: passed)?|Merging is blocked',
  '(?:Merged|Approved) by [^.]{0,60}|Pipeline #\\d+ \\w+.*|Pipeline \\w+ for [\\da-f]{8} .*|Lines changed: .*|\\d+ hidden items|Load more…',
  '@[\\w.-]+(?:\\[bot\\])?(?: @[\\w.-]+)*|[\\w.-]+:[a-z][\\w./-]+|[+−-]\\d[\\d.,]*(?: ?[−-]\\d+)?|#\\d+|from|into|…',
  '(?:👍|👎|🎉|🚀|👀|❤).{0,5}|.{1,80} reacted with .{1,20} emoji.*',
  '(?:Co-authored|Signed-off|Reviewed)-by: .*|.{0,3}Generated with [^.]{1,40}|(?:GPG|SSH) key .*',
  WHEN,
);

/** It follows a commit's subject. */
export const COMMIT = /^(?=\d*[a-f])[\da-f]{7,10}$/;

export const TRAILER = /\b(?:Co-authored|Signed-off|Reviewed)-by: /i;

export const AVATAR = /^\[?!\[.{0,80}\]\(https?:[^ )]*avatar[^ )]*\)\S*$/;

/** The line under the title. */
export const REQUEST = /(?:wants to|requested to) merge |merged \d+ commits? into/;

/** `Title #357`, `Title (!12)`, or the browser's `Title by ann · Pull Request #357 · org/repo`. */
export const TITLE = /\S.{3}(?:#\d+|!\d+\)?)(?: · .*)?$/;
