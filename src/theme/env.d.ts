declare namespace App {
  interface Locals {
    page: import('../model/page.ts').PageData;
  }
}
