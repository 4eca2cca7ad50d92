import { randomId } from '../storage/random-id';
import { FROM_THE_START, type MembershipState } from './membership';
import { PROTOCOL, type Welcome } from './protocol';

/** The pass is stored before it is sent, so a second tab, or a try whose reply was lost, shows the same one. */
export function helloFrom(state: MembershipState) {
  const { token, seen, pass: last } = state.read();
  const pass = last.nonce === null ? { count: last.count + 1, nonce: randomId(12) } : last;
  state.change({ pass });
  return { protocol: PROTOCOL, token, pass, ...(seen && { seen }) };
}

export function takeWelcome(state: MembershipState, { token, className, at, isRestored }: Welcome): void {
  const { pass, seen } = state.read();
  state.change({
    className,
    pass: { ...pass, nonce: null },
    seen: isRestored || at.seq >= (seen?.seq ?? 0) ? at : seen,
    ...(token && { token }),
    ...(isRestored && FROM_THE_START),
  });
}
