import { createElement, render } from 'preact';
import { App } from './ui/App';
import { watchForErrors } from './ui/ErrorScreen';
import { startRouter } from './ui/router';
import './ui/common/theme.css';
import './ui/common/common.css';

watchForErrors();
startRouter();
render(createElement(App, null), document.getElementById('app') as HTMLElement);
