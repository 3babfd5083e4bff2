import type { VNode } from "preact";
import { Toasts } from "./controls/Toasts.tsx";

export function App(): VNode {
  return <Toasts />;
}
